/** Some lines of a file as they were read, by which a person can see a wrong encoding. */
export type TextSample = { line: number; text: string }[];
