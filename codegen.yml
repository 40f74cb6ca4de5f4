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
  client/src/lib/api/schema.generated.ts:
    plugins:
      - typescript-operations
    config:
      generateOperationTypes: false
  client/src/:
    preset: near-operation-file
    presetConfig:
      extension: .generated.ts
      baseTypesPath: lib/api/schema.generated.ts
    config:
      importSchemaTypesFrom: client/src/lib/api/schema.generated.ts
    plugins:
      - typescript-operations
      - typed-document-node
      - ./client/codegen-hooks.cjs
