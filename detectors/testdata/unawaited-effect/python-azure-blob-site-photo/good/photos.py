from azure.storage.blob.aio import BlobServiceClient


async def keep_photo(account: BlobServiceClient, name: str, photo: bytes):
    blob = account.get_blob_client("site-photos", name)
    await blob.upload_blob(photo)
