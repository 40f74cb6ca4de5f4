# `npm run generate` writes a typed document and a named hook beside each .graphql file.
schema: schema.graphql
documents: client/src/**/*.graphql
config:
  useTypeImports: true
  scalars:
    DateTimeISO: string
    JSONObject: object
  strictScalars: true
generates:
  client/src/:
    preset: near-operation-file
    presetConfig:
      extension: .generated.ts
    plugins:
      - typescript-operations
      - typed-document-node
      - ./client/codegen-hooks.cjs
