// What Jupyter throws once the page is being left, or its Python has died. gone.js tells the user.
const KERNEL_IS_LOST = ["Cannot send", "Kernel is dead"];

// Returns false if the kernel can no longer be told anything.
export function tellKernel(model, message, files = []) {
  try {
    model.send(message, undefined, files);
    return true;
  } catch (error) {
    if (KERNEL_IS_LOST.includes(error.message)) return false;
    throw error;
  }
}
