/** "2010" as "2010–2019". */
export const decadeFrom = (year: string): string => `${year}–${Number(year) + 9}`;
