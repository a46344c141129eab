/** A spreadsheet runs a cell that starts so. An apostrophe in front makes it text, and is not part of it. */
export const FORMULA = /^'*[=+\-@\t\r]/;

/** Control characters could drive the terminal that shows a file. Tabs and line ends stay. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]/gu, '');
}

/** A copy of plain data, with all the text in it cleaned. It comes before quoting, which depends on how a text starts. */
export function cleaned<Data>(data: Data): Data {
  const clean = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? withoutControls(value) : value;
  return JSON.parse(JSON.stringify(data, clean)) as Data;
}
