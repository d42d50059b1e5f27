FROM golang:1.26-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends xz-utils
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN labs/wasm/build.sh && go run ./internal/release build && mkdir /out && tar -xzf dist/*.tar.gz -C /out

FROM debian:bookworm-slim
LABEL org.opencontainers.image.title="Faultline" \
      org.opencontainers.image.version="0.1.0" \
      org.opencontainers.image.source="https://github.com/faultline/faultline" \
      org.opencontainers.image.licenses="Apache-2.0"
# --diff needs git, which must accept a mounted project that another user owns.
RUN apt-get update && apt-get install -y --no-install-recommends git && rm -rf /var/lib/apt/lists/* \
    && git config --system safe.directory /project \
    && useradd --uid 10001 --create-home faultline && install -d -o faultline /project
COPY --from=build /out/faultline /usr/local/bin/
COPY --from=build /out/LICENSE /out/NOTICES /usr/share/doc/faultline/
USER 10001
WORKDIR /project
EXPOSE 7411
ENTRYPOINT ["faultline"]
CMD ["serve", "--addr", ":7411"]
