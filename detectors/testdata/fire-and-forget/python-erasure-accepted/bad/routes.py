from fastapi import APIRouter, BackgroundTasks

from privacy import erase_member

router = APIRouter(prefix="/admin")


@router.delete("/members/{member_id}", status_code=202)
def request_erasure(member_id: int, tasks: BackgroundTasks):
    tasks.add_task(erase_member, member_id)  # want fire-and-forget
    return {"member": member_id, "detail": "Your data will be erased."}
