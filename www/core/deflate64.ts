// Gives zip.js its own inflater. Browsers have none for Deflate64, which Windows uses in large zips.

import "@zip.js/zip.js/lib/zip-core-native.js";
