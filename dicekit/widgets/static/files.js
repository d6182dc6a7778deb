// Files travel over the widget's own connection, which works in every front end.

export function saveFile(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// One byte past the limit is enough for the kernel to refuse the file in its own words.
export async function chosenFile(input) {
  const bytes = await input.files[0].slice(0, Number(input.dataset.most) + 1).arrayBuffer();
  input.value = "";
  return bytes;
}
