// What the downloads write and the import must recognise.

export const OWN_VCF_SOURCE = '##source=kcnv2-site';

export const snakeCase = (field: string): string =>
  field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
