imports: ["@azure/storage-blob"]
library: Azure Blob Storage
sources: [https://learn.microsoft.com/de-de/javascript/api/@azure/storage-blob/blockblobclient, https://github.com/Azure/azure-sdk-for-js/blob/013892153cd9/sdk/storage/storage-blob/review/storage-blob.api.md]
types:
  azureblob.Service:
    names: ["@azure/storage-blob.BlobServiceClient"]
    members:
      fromConnectionString: {returns: azureblob.Service}
      getContainerClient: {returns: azureblob.Container}
  azureblob.Container:
    names: ["@azure/storage-blob.ContainerClient"]
    members:
      getBlobClient|getBlockBlobClient: {with: {table: "0"}, returns: azureblob.Blob}
      deleteBlob: {effect: blob-write, with: {verb: =delete, table: "0"}, traits: [async, idempotent]}
  azureblob.Blob:
    names: ["@azure/storage-blob.BlobClient", "@azure/storage-blob.BlockBlobClient"]
    members:
      download|downloadToBuffer|downloadToFile|getProperties: {effect: blob-read, with: {verb: =select}, traits: [async]}
      exists: {effect: blob-read, with: {verb: =exists}, traits: [async]}
      upload|uploadData|uploadFile|uploadStream: {effect: blob-write, with: {verb: =upsert, data: "0", conflict: last.conditions, version: last.conditions}, traits: [async, idempotent]}
      delete|deleteIfExists: {effect: blob-write, with: {verb: =delete}, traits: [async, idempotent]}
