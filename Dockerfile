FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/codebreaker && /opt/codebreaker/bin/pip install --no-cache-dir /source

FROM python:3.13-slim
COPY --from=build /opt/codebreaker /opt/codebreaker
RUN useradd --uid 10001 --home-dir /data --no-create-home codebreaker \
    && install --directory --owner codebreaker --mode 700 /data

# The compiled solver is cached on the volume, so that only the very first start compiles it.
ENV PATH=/opt/codebreaker/bin:$PATH \
    CODEBREAKER_DATABASE=/data/codebreaker.sqlite3 \
    CODEBREAKER_CACHE=/data/cache \
    NUMBA_CACHE_DIR=/data/numba

USER codebreaker
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m CMD ["codebreaker", "health"]
ENTRYPOINT ["codebreaker"]
CMD ["run"]
