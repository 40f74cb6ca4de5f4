/** Stands in for stylesheets, fonts and pictures. */
export default 'asset';
