FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install --yes --no-install-recommends git openssh-client tini \
    && rm -rf /var/lib/apt/lists/*

# `--build-arg EXTRAS=` leaves out meaning search, voice, OCR and MCP.
ARG EXTRAS=all
COPY . /src
RUN python -m venv /opt/memoria \
    && /opt/memoria/bin/pip install --no-cache-dir --constraint /src/constraints.txt "/src${EXTRAS:+[$EXTRAS]}"

# The user's home is the volume, so the models (~/.cache) and ssh's known hosts outlive the container too.
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home memoria \
    && install --directory --owner memoria --group memoria --mode 700 /data
# HOME also holds where a host runs this as root. No volume is declared here: Railway refuses that.
ENV PATH=/opt/memoria/bin:$PATH HOME=/data MEMORIA_HOME=/data/memoria
# Left alone, glibc keeps a heap for each thread, and each stays as large as it ever was.
ENV MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=4194304
USER memoria
WORKDIR /data

# tini passes SIGTERM on, and reaps what git and ssh leave behind.
ENTRYPOINT ["tini", "--"]
CMD ["memoria", "telegram"]
