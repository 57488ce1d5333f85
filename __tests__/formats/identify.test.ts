import { gzipSync, zipSync } from 'fflate';
import { identify, identifyFiles } from '../../src/formats/identify';
import { scanFiles } from './nifti/tiny-scans';

const bytesOf = (text, encoding = 'latin1') => new Uint8Array(Buffer.from(text, encoding));
const [header, voxels] = scanFiles({ paired: true });

test.each([
  ['NIfTI-1', scanFiles()[0].bytes, 'scan'],
  ['big-endian NIfTI-2', scanFiles({ version: 2, little: false })[0].bytes, 'scan'],
  ['a gzipped header', gzipSync(header.bytes), 'scan'],
  ['a level', bytesOf('LVLP\x01\0\0\0'), 'descent'],
  ['an archive', bytesOf('DHFlevel01.rdl'), 'descent'],
  ['a D2X-XL archive', bytesOf('D2Xlevel01.rl2'), 'descent'],
  ['JSON', bytesOf('{"name":'), 'mine'],
  ['JSON after a BOM and blank lines', bytesOf('\ufeff\r\n\r\n {', 'utf8'), 'mine'],
  ['JSON in UTF-16', bytesOf('\ufeff\n{', 'utf16le'), 'mine'],
  ['JSON in big-endian UTF-16', Buffer.from('\ufeff\n{', 'utf16le').swap16(), 'mine'],
])('%s is known whatever its name', (_, bytes, kind) => {
  for (const name of [undefined, 'photo.PNG', 'brain.img']) expect(identify(bytes, name)).toBe(kind);
});

test.each([
  ['nothing', new Uint8Array(), /is empty/],
  ['DICOM', bytesOf(`${'\0'.repeat(128)}DICM\x02\0`), /DICOM.*dcm2niix/],
  ['gzipped DICOM', gzipSync(bytesOf(`${'\0'.repeat(128)}DICM\x02\0`)), /DICOM.*dcm2niix/],
  ['DICOM with no preamble', bytesOf('\x08\0\x05\0\x0a\0\0\0ISO_IR 100'), /DICOM.*dcm2niix/],
  ['NRRD', bytesOf('NRRD0004\n'), /NRRD.*as NIfTI/],
  ['MetaImage', bytesOf('ObjectType = Image\n'), /MetaImage/],
  ['a zip', zipSync({ 'scan.nii': header.bytes }), /zip archive. Unpack/],
  ['a tarball', gzipSync(bytesOf(`${'a'.padEnd(257, '\0')}ustar`)), /an archive. Unpack/],
  ['a PNG', bytesOf('\x89PNG\r\n\x1a\n'), /a picture/],
  ['a JPEG', bytesOf('\xff\xd8\xff\xe0'), /a picture/],
  ['a pointer', bytesOf('version https://git-lfs.github.com/spec/v1\n'), /git lfs pull/],
  ['a saved page', bytesOf('\n<!DOCTYPE html>'), /a web page/],
  ['prose', bytesOf('Dear Sir,\r\n'), /is text/],
  ['a gzipped level', gzipSync(bytesOf('LVLP')), /gzipped.*Unpack/],
  ['the stump of a gzip', gzipSync(header.bytes).subarray(0, 10), /gzip.*cut off/],
  ['noise', bytesOf('\x05\x33\xd3\xaa'), /not NIfTI/],
])('%s is refused by name and cause, though called a scan', (_, bytes, cause) => {
  expect(() => identify(bytes, 'brain.nii')).toThrow(cause);
  expect(() => identify(bytes, 'brain.nii')).toThrow(/^"brain.nii" /);
});

test('bare voxels are known by their name, or by the header beside them', () => {
  expect(identify(voxels.bytes, 'BRAIN.IMG.GZ')).toBe('scan-data');
  expect(identifyFiles([{ ...voxels, name: 'voxels' }, header])).toBe('scan');
});
