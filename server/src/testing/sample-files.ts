const hex = (text) => Buffer.from(text, 'hex');
const padded = (...parts) =>
  Buffer.concat(
    parts.map((part) => Buffer.from(part)),
    600,
  );

/** The start of a zip archive: one entry, not compressed. */
function zipEntry(name, text) {
  const header = Buffer.concat([hex('504b03041400')], 30);
  header.writeUInt32LE(text.length, 18);
  header.writeUInt32LE(text.length, 22);
  header.writeUInt16LE(name.length, 26);
  return Buffer.concat([header, Buffer.from(name + text)]);
}

const WORD_TYPES =
  '<Types><Override ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>';

/** Just enough of each format to be recognised by its content. */
export const SAMPLE_FILES = {
  pdf: padded('%PDF-1.4\n'),
  doc: padded(hex('d0cf11e0a1b11ae1')),
  docx: padded(zipEntry('[Content_Types].xml', WORD_TYPES)),
  jpg: padded(hex('ffd8ffe00010'), 'JFIF'),
  png: padded(hex('89504e470d0a1a0a0000000d'), 'IHDR', Buffer.alloc(21), 'IDAT'),
  mp4: padded(hex('00000018'), 'ftypisom'),
  mov: padded(hex('00000014'), 'ftypqt  '),
};
