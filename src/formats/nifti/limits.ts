/** Nearly twice a 512×512×1,000 CT. */
export const MOST_VOXELS = 500e6;
/** The most that NIfTI-1 can state. */
export const MOST_VOXELS_ALONG = 32_767;
/** Of a file, and of its first volume once inflated. It is just under the largest array that Chromium gives. */
export const MOST_SCAN_BYTES = 2100e6;
/** Before the first voxel. */
export const MOST_EXTENSION_BYTES = 100e6;
