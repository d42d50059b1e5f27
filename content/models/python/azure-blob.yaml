imports: [azure.storage]
library: Azure Blob Storage
sources: [https://github.com/Azure/azure-sdk-for-python/blob/HEAD/sdk/storage/azure-storage-blob/README.md, https://github.com/Azure/azure-sdk-for-python/blob/HEAD/sdk/storage/azure-storage-blob/samples/blob_samples_hello_world.py, https://github.com/Azure/azure-sdk-for-python/blob/HEAD/sdk/storage/azure-storage-blob/samples/blob_samples_containers.py, https://github.com/Azure/azure-sdk-for-python/blob/0002f55903d5/sdk/storage/azure-storage-blob/azure/storage/blob/aio/_container_client_async.py, https://github.com/Azure/azure-sdk-for-python/blob/019edeff2e82/sdk/storage/azure-storage-blob/samples/blob_samples_hello_world_async.py]
types:
  azure_blob.base:
    defaults: {timeout: "60", raises: "true"}
    fixes:
      blocked-event-loop: use azure.storage.blob.aio and await the call
  azure_blob.containers:
    extends: azure_blob.base
    members:
      # Without overwrite=True, an upload fails if the blob exists.
      upload_blob:
        effect: blob-write
        with: {table: 0|name, data: 1|data}
        traits: [idempotent]
        cases: &overwrite [{when: {overwrite: "*"}, with: {verb: =upsert}}, {with: {verb: =insert, conflict: =true}}]
      delete_blob: {effect: blob-write, with: {table: 0|blob, verb: =delete}, traits: [idempotent]}
  azure_blob.blobs:
    extends: azure_blob.base
    members:
      upload_blob: {effect: blob-write, with: {data: 0|data}, traits: [idempotent], cases: *overwrite}
      download_blob: {effect: blob-read, with: {verb: =select}}
      delete_blob: {effect: blob-write, with: {verb: =delete}, traits: [idempotent]}
  azure_blob.Service:
    names: [azure.storage.blob.BlobServiceClient]
    members:
      from_connection_string: {returns: azure_blob.Service}
      get_container_client: {returns: azure_blob.Container}
      get_blob_client: {with: {table: 1|blob}, returns: azure_blob.Blob}
  azure_blob.Container:
    names: [azure.storage.blob.ContainerClient]
    extends: azure_blob.containers
    traits: [blocking]
    members:
      from_connection_string: {returns: azure_blob.Container}
      get_blob_client: {with: {table: 0|blob}, returns: azure_blob.Blob}
  azure_blob.Blob:
    names: [azure.storage.blob.BlobClient]
    extends: azure_blob.blobs
    traits: [blocking]
    members:
      from_connection_string: {with: {table: 2|blob_name}, returns: azure_blob.Blob}
  azure_blob.AsyncService:
    names: [azure.storage.blob.aio.BlobServiceClient]
    members:
      from_connection_string: {returns: azure_blob.AsyncService}
      get_container_client: {returns: azure_blob.AsyncContainer}
      get_blob_client: {with: {table: 1|blob}, returns: azure_blob.AsyncBlob}
  azure_blob.AsyncContainer:
    names: [azure.storage.blob.aio.ContainerClient]
    extends: azure_blob.containers
    traits: [async]
    members:
      from_connection_string: {returns: azure_blob.AsyncContainer}
      get_blob_client: {with: {table: 0|blob}, returns: azure_blob.AsyncBlob}
  azure_blob.AsyncBlob:
    names: [azure.storage.blob.aio.BlobClient]
    extends: azure_blob.blobs
    traits: [async]
    members:
      from_connection_string: {with: {table: 2|blob_name}, returns: azure_blob.AsyncBlob}
