// Stands in for gifenc in a build without npm, where the page offers no GIF.

function missing() {
  throw new Error("this build has no GIF encoder");
}

export { missing as applyPalette, missing as GIFEncoder, missing as quantize };
