from fastapi import APIRouter

from privacy import erase_member

router = APIRouter(prefix="/admin")


@router.delete("/members/{member_id}", status_code=202)
def request_erasure(member_id: int):
    erase_member.delay(member_id)
    return {"member": member_id, "detail": "Your data will be erased."}
