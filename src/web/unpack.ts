/** The page's only plain script. It unpacks the real one, which keeps the file small. */
const binary = atob(document.getElementById("packed")!.textContent);
const unpacked = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
  .stream()
  .pipeThrough(new DecompressionStream("gzip"));

void new Response(unpacked).text().then((text) => {
  document.body.append(Object.assign(document.createElement("script"), { text }));
});

export {};
