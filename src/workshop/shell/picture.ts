/** The pixels of an image file, stretched to a size. */
export async function readPicture(file: File, width: number, height = width): Promise<ImageData> {
  const options = { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' } as const;
  const bitmap = await createImageBitmap(file, options).catch((cause) => {
    throw new Error(`${file.name}: this is not a picture that the browser can read. Try a PNG or a JPEG.`, {
      cause,
    });
  });
  const pen = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}
