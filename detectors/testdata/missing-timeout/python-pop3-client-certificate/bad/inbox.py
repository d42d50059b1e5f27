import ftplib
import poplib


def waiting(host):
    return poplib.POP3_SSL(host, 995, "client.key", "client.pem").stat()  # want missing-timeout


def price_lists(host):
    server = ftplib.FTP_TLS()
    server.connect(host)  # want missing-timeout
    return server.nlst()
