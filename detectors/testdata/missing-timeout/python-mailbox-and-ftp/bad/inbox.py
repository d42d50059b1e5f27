import ftplib
import imaplib


def folders(host):
    with imaplib.IMAP4_SSL(host) as mailbox:  # want missing-timeout
        return mailbox.list()


def price_lists(host):
    server = ftplib.FTP()
    server.connect(host)  # want missing-timeout
    return server.nlst()
