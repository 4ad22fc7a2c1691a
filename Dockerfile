FROM python:3.11-slim-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
# The dependencies change less often than the code, so they get a layer of their own.
COPY requirements/run.txt requirements/
RUN python -m venv /opt/linkboy \
 && /opt/linkboy/bin/pip install --only-binary :all: --requirement requirements/run.txt
COPY pyproject.toml README.md LICENSE ./
COPY service service
RUN /opt/linkboy/bin/pip install --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home linkboy \
 && install --directory --owner linkboy --group linkboy /data
COPY --from=build /opt/linkboy /opt/linkboy
ENV PATH=/opt/linkboy/bin:$PATH \
    LINKBOY_HOST=0.0.0.0 \
    LINKBOY_PORT=8000 \
    LINKBOY_DATA_DIR=/data
USER 10001:10001
# Without LINKBOY_REDIS_URL, the games are kept here.
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python", "-c", \
  "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', os.environ['LINKBOY_PORT']); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["linkboy"]
CMD ["serve"]
