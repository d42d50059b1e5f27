imports: [github.com/Azure/azure-sdk-for-go/sdk/storage/azblob]
library: Azure Blob Storage
sources: [https://github.com/Azure/azure-sdk-for-go/blob/17310e5091ca/sdk/storage/azblob/client.go]
types:
  azblob:
    names: [github.com/Azure/azure-sdk-for-go/sdk/storage/azblob]
    members:
      NewClient|NewClientWithNoCredential|NewClientWithSharedKeyCredential|NewClientFromConnectionString: {returns: azblob.Client}
  azblob.Client:
    names: [github.com/Azure/azure-sdk-for-go/sdk/storage/azblob.Client]
    traits: [takes-context]
    members:
      DownloadBuffer|DownloadFile|DownloadStream: {effect: blob-read, with: {context: "0", verb: =select, table: "2"}}
      UploadBuffer|UploadFile|UploadStream: {effect: blob-write, with: {context: "0", verb: =upsert, table: "2", data: "3"}, traits: [idempotent]}
      DeleteBlob: {effect: blob-write, with: {context: "0", verb: =delete, table: "2"}, traits: [idempotent]}
