def latest(request):
    return "none"
