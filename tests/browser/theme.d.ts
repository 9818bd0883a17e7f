// What the book's scripts take from mdBook and from the generated scripts.

declare const path_to_root: string;
declare const BUNDLE: { length: number; z85: string };
declare const SECTIONS: Section[];
