//! Friday Night Funkin' characters.
