/** The programs that an exported package ships. */
export interface Kit {}
