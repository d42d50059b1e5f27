import ftplib
import imaplib


def folders(host):
    with imaplib.IMAP4_SSL(host, timeout=30) as mailbox:
        return mailbox.list()


def price_lists(host):
    server = ftplib.FTP(timeout=30)
    server.connect(host)
    return server.nlst()
