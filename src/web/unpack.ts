/** The page's only plain script. It unpacks the real one, which keeps the file small. */
const binary = atob(document.getElementById("packed")!.textContent);
const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));

void new Response(unpacked).text().then((text) => {
  document.body.append(Object.assign(document.createElement("script"), { text }));
});

export {};
