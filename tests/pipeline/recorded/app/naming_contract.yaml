version: 1
endpoints:
  - path: /bookmarks
    method: POST
    auth: true
    request_fields: [url, title]
    response_fields: [id, url, title, username]
  - path: /bookmarks
    method: GET
    auth: true
    response_fields: [id, url, title, username]
