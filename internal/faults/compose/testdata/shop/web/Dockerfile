FROM golang AS build
CMD ["make"]

FROM scratch
COPY --from=build /shop /shop
ENTRYPOINT ["/shop"]
CMD ["serve"]
