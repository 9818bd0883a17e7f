// What the book's scripts take from mdBook and from the generated bundle.

declare const BUNDLE: string;
declare const path_to_root: string;

interface SearchIndex {
  documentStore: { docs: Record<string, { title: string; body: string }> };
  search(this: SearchIndex, query: string): object[];
}

declare const elasticlunr: { Index: { prototype: SearchIndex } };
