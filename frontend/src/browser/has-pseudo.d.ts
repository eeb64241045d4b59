declare module "css-has-pseudo/browser" {
  export default function hasPseudo(document: Document, options: { observedAttributes: string[] }): void;
}
