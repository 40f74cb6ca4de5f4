// What the downloads write and the import must recognise.

export const OWN_VCF_SOURCE = '##source=kcnv2-site';

/** On every row of a CSV, which has no other place for them. */
export const EDITION_COLUMNS = ['curation_licence', 'library_date'];
