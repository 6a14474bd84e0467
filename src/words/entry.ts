export interface Entry {
  readonly text: string;
}
