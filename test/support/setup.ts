import { resolve } from "node:path";
import fc from "fast-check";

fc.configureGlobal({ seed: 20056 });
process.env.SHARK_CACHE = resolve("node_modules/.cache/shark");
process.env.SHARK_STRICT = "1";
// Loading extra certificates would triple every start of Node.
delete process.env.NODE_EXTRA_CA_CERTS;
