export const saysYes = (text: string): boolean => /^y(es)?$/i.test(text.trim());
export const saysNo = (text: string): boolean => /^no?$/i.test(text.trim());
