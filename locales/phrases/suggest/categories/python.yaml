# See power-bi.yaml for the notation.
emphasis: 1.3
technical: true
names: >-
  python python3 python2 py .py .ipynb pandas pip pytest django fastapi flask numpy jupyter pypi
own: >-
  polars scipy matplotlib seaborn plotly sklearn scikit-learn scikit pytorch torch tensorflow keras xgboost
  statsmodels pyspark dask duckdb pyarrow numba cython pypy cpython streamlit gradio pydantic sqlalchemy alembic
  psycopg psycopg2 pyodbc pymongo boto3 celery uvicorn gunicorn jinja jinja2 httpx aiohttp urllib beautifulsoup bs4
  scrapy selenium playwright openpyxl xlsxwriter xlrd pdfplumber pypdf pillow opencv tkinter pyqt pygame pyautogui
  pyinstaller typer argparse tqdm loguru dotenv venv virtualenv conda anaconda miniconda poetry pipenv pipx pyenv uv
  pyproject pyproject.toml requirements requirements.txt setuptools ruff flake8 pylint mypy pyright isort pep pep8
  pycharm ipython colab tox unittest fixture monkeypatch parametrize conftest pdb cprofile timeit asyncio
  multiprocessing threading concurrent.futures subprocess itertools functools pathlib os.path shutil datetime
  timedelta strftime strptime zoneinfo pytz pickle deepcopy defaultdict namedtuple deque dataclass typing typeddict
  type-hint docstring f-string fstring comprehension list-comprehension generator yield decorator context-manager
  walrus kwargs args dunder init lru_cache enumerate isinstance dict tupla tuple gil event-loop traceback except
  try-except dataframe df iterrows itertuples groupby read_csv read_excel to_csv to_excel to_sql read_sql to_datetime
  iloc loc dropna fillna astype dtype inplace value_counts pivot_table chunksize settingwithcopywarning
  ambiente-virtual import-circular argumento-padrao indentacao identacao pythonico papermill corrotina coroutine
  with-open if-main pattern-matching match-case anotacao-de-tipo type-checking site-packages virtual-env requests
  pythonpath frozenset ordereddict classmethod staticmethod elif readlines splitlines setdefault startswith getattr
  lxml tabula camelot pdfminer reportlab docx xlwings pywin32 smtplib paramiko sqlite3 tenacity freezegun faker
  hypothesis pandera geopandas folium networkx nltk spacy langchain prophet lightgbm mlflow prefect dagster scrapear
  hatch pdm bandit orjson msgspec attrs contextlib dateutil pendulum unidecode rapidfuzz gevent sphinx mkdocs spyder
  counter finally strip popen assertraises capsys random-forest gradient-boosting kmeans k-means train_test_split
  cross-validation validacao-cruzada hiperparametro overfitting isna isnull notna nunique idxmax reset_index set_index
  sort_values drop_duplicates applymap read_parquet ndarray linspace broadcasting subplot savefig pyplot figsize plt
  np breakpoint hasattr setattr issubclass endswith out-of-range nonetype compreensao-de-lista
  compreensao-de-dicionario lista-de-lista lista-de-dicionario laco-for loop-for funcao-lambda funcao-anonima
  metodo-estatico metodo-magico classe-base classe-abstrata classe-filha classe-mae gerenciador-de-contexto
  valor-padrao-mutavel expressao-geradora raspagem-de-dados web-scraping webdriver chromedriver pytesseract pymupdf
  fitz pyperclip pymysql telethon sympy biopython rasterio shapely xarray altair bokeh kivy flet pyside nuitka
  apscheduler configparser tempfile glob heapq textwrap venvs miniforge queryset makemigrations
usual: >-
  script lambda logging lib exception async await thread regex float str int none nan vetoriz* scraping scraper
  airflow parquet kernel mock interpretador apply append concat iterador encoding wheel orm enum array teste-unitario
  tipagem debug* cli ponto-flutuante paraleliz* multiprocess* executavel iteravel iter* mutavel imutavel recursao
  recursiv* sort sorted zip range len return raise assert serializ* desserializ* slice slicing unpacking desempacot*
  closure escopo-global variavel-global variavel-de-ambiente stack-trace linter formatador machine-learning crawler
  parsear concatenar booleano bool bytes unicode latin-1 cobertura-de-teste variavel string lower reduce input
  teste-de-integracao round import-relativo import-absoluto tipar tipado indentar aninhado while try-catch refator*
  subclasse polimorfismo orientacao-a-objeto instanciar expressao-regular linha-de-comando depurador depurar captcha
  parse parsing parser chunk argumento-nomeado regressao-linear regressao-logistica rede-neural classificador
  clusterizacao treinar-o-modelo treinar-modelo treinar-um-modelo sintaxe warning stdout stdin histograma boxplot
  raspador scrap* rodar-a-celula exe ambiente-isolado divisao-inteira operador-ternario break environ valor-padrao
ambiguous: >-
  dicionario biblioteca modulo funcao classe excecao decimal laco heranca robo robozinho gerador compreensao
  construtor pacote split black pool raspar raspagem regressao print fatiamento instancia atributo self loop decorador
  metodo argumento objeto automatiz* automacao import
shared: >-
  metodo objeto argumento import api endpoint csv json etl teste notebook memoria dependencia instal* rodar roda
  automatiz* automacao bot log erro bug cache timeout retry set utf-8 pipeline parser refator* versao indice elemento
  item conjunto chave for if try open else atribu* devolve retorna arquivo planilha inteiro nulo parametro execu*
  requisicao framework program* algoritmo valid* convert* carga xml yaml dado linha lista codigo empacot* renome*
  baixar extrair extracao pasta lote processar processamento chamada chamar-a-funcao parenteses colchete virgula vazio
  vazia percorr* ler-o-arquivo simulacao calculo plot* rota imagem texto ambiente programa divisao operador
shapes:
  - '\b[A-Z][A-Za-z]{1,30}(?:Error|Warning)\b'
  - '^ *(?:def \w+\(|class \w+[(:]|from [\w.]+ import |import [a-z_.]+(?: as \w+)?$)|\b__[a-z]+__\b'
  - '\b(?:pd|np|df|os|sys|re|plt|json|self|time)\.[a-z_]{2,}|\b[a-z_]{2,30}\(\)|\b[a-z_]{2,30}=(?:True|False|None)\b'
  - '\b(?:for \w{1,30} in|is (?:not )?None)\b|\.[a-z_]{3,30}\('
