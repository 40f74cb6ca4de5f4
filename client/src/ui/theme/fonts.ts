// For the server's renderer, which writes them into the page so that no request delays its paint.
// The files are not preloaded: on a slow connection they would hold up the text itself.
import body from '@fontsource/golos-text/400.css?inline';
import bold from '@fontsource/golos-text/600.css?inline';
import heading from '@fontsource/literata/600.css?inline';

export const FONT_FACES = body + bold + heading;
