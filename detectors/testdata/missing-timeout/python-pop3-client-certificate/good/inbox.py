import ftplib
import poplib


def waiting(host):
    return poplib.POP3_SSL(host, 995, "client.key", "client.pem", 10).stat()


def price_lists(host):
    server = ftplib.FTP_TLS(timeout=10)
    server.connect(host)
    return server.nlst()
