/** Says why a shape makes no level, and what to try. */
export function unplayable(cause: string): Error {
  return new Error(`${cause} Try a wider range of intensities, or another group of voxels.`);
}
