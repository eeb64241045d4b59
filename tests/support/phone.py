"""A small phone in Chromium, and what a page has fetched."""

PHONE = {"viewport": {"width": 360, "height": 600}, "is_mobile": True, "has_touch": True}
ON_ITS_SIDE = {"width": 640, "height": 330}
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


class Traffic:
    def __init__(self, context):
        self.requests = []
        context.on("requestfinished", lambda request: self.requests.append(request))

    def bytes(self):
        """As they came over the wire, headers included."""
        sizes = [request.sizes() for request in self.requests]
        return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)

    def of_the_room(self):
        """Three.js, the models and their textures. Ask before the page is left."""
        return [
            request.url
            for request in self.requests
            if request.url.endswith((".glb", ".ktx2", ".jpg"))
            or ".height" in request.url
            or (request.resource_type == "script" and "WebGLRenderer" in request.response().text())
        ]
