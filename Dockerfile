# The web client is committed ready-built, so only Rust is needed.
FROM rust:1.95-slim-bookworm AS build
# Each job is a compiler with memory of its own. Two fit in 2 GB, however many cores there are.
ARG JOBS=2
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package paizhuo --jobs "$JOBS" && cp target/release/paizhuo /paizhuo && rm -rf target

FROM debian:bookworm-slim
COPY --from=build /paizhuo /usr/local/bin/paizhuo
# Any user id may write here, so the container also runs with --user.
RUN install -d -o 10001 -g 10001 -m 1777 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV PAIZHUO_LISTEN=0.0.0.0:8080 PAIZHUO_DATABASE=sqlite:///data/paizhuo.db container=oci
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["paizhuo", "health"]
ENTRYPOINT ["paizhuo"]
