import functools
import smtplib

import aiohttp
import httpx
import requests


def refuse_errors(response, *args, **kwargs):
    response.raise_for_status()


crm = requests.Session()
crm.hooks["response"].append(refuse_errors)
crm.request = functools.partial(crm.request, timeout=5)

directory = httpx.Client()
directory.event_hooks["response"] = [refuse_errors]


def enrol(member):
    crm.post("https://crm.example.com/members", json=member)


def publish_profile(member):
    directory.put("https://directory.example.com/profile", json=member)


def invite(member):
    requests.post("https://crm.example.com/invitations", json=member, timeout=5, hooks={"response": refuse_errors})


def settle(order):
    with httpx.Client() as client:
        client.headers.update({"Idempotency-Key": order.id})
        client.post("https://pay.example.com/charges", json={"amount": order.amount}).raise_for_status()


async def import_roster(url):
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=30, sock_read=None)) as session:
        async with session.get(url) as reply:
            reply.raise_for_status()
            return await reply.json()


def welcome(message):
    with smtplib.SMTP("mail.example.com", 25, None, 10) as smtp:
        smtp.send_message(message)
