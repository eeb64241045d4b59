# The full image has a C compiler, for any package that comes without a wheel.
FROM python:3.11-bookworm AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY . .
# Builds the client too. Run from the project's root, uv applies the pinned versions in pyproject.toml.
RUN uv venv /opt/klaverjas \
    && uv pip install --python /opt/klaverjas --no-cache --compile-bytecode ".[cluster,fbx]"
ENV NUMBA_CACHE_DIR=/var/cache/klaverjas
RUN /opt/klaverjas/bin/python -c "from klaverjas.bots.player import warm_up; warm_up()"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home klaverjas \
    && install -d -o klaverjas -g klaverjas /data
COPY --from=build /opt/klaverjas /opt/klaverjas
# Writable, because the computer players are compiled again on a processor unlike the builder's.
COPY --from=build --chown=klaverjas:klaverjas /var/cache/klaverjas /var/cache/klaverjas
ENV PATH=/opt/klaverjas/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/klaverjas \
    KLAVERJAS_DATABASE_URL=sqlite:////data/klaverjas.db \
    KLAVERJAS_MEDIA_DIR=/data/media
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=3m \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["klaverjas", "serve", "--host", "0.0.0.0", "--port", "8000"]
