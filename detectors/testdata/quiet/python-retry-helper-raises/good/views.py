import random
import requests
import time

class Policy:
    def __init__(self): self.n = 0
    def wait(self, e):
        self.n += 1
        if self.n > 3: raise e
        time.sleep(random.random() * 2**self.n)
def load(u):
    p = Policy()
    while True:
        try:
            return requests.get(u, timeout=5).status_code
        except requests.ConnectionError as e:
            p.wait(e)
