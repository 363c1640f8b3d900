// The frame at /save, which saves the file that its parent hands it. See referee/download.js.

addEventListener("message", ({ source, data }) => {
  if (source !== parent || !(data instanceof File)) return;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(data), download: data.name }).click();
});
