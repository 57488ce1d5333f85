// Stands in for the address that the build gives an imported picture.
export default 'picture.webp';
