# See power-bi.yaml for the notation.
emphasis: 1.3
technical: true
names: >-
  git github gitlab bitbucket gitignore gitattributes gitconfig gitflow gitkeep pull-request merge-request
own: >-
  commit commit* comit* branch branche rebase rebas* stash cherry-pick cherrypick reflog bisect blame squash amend
  worktree submodulo submodule subtree monorepo lfs pre-commit pre-push husky commitlint conventional-commits
  codeowners trunk trunk-based fast-forward no-ff force-push force-with-lease push-force reset-hard detached
  detached-head upstream fork hotfix mergea* mergear mergei* pr mr repo autocrlf filter-repo filter-branch bfg rerere
  fixup autosquash gitkraken sourcetree gitlens lazygit dependabot gh github-actions conflito-de-merge merge-queue
  sparse-checkout clone-raso shallow gitleaks branch-protection mensagem-de-commit tag-anotada reset-soft ours theirs
  gitmodules git-flow feature-branch pushar pushei unstage untracked octocat gitea forgejo azure-repos renovate
  release-please semantic-release stash* squash* branch* rebase* forkar head-destacado ramificacao ramificar
  pull-rebase merge-commit merge-conflict conflito-no-merge marcador-de-conflito ramo-principal ramo-remoto
  repositorio-remoto repositorio-local historico-linear staging-area area-de-stage staged unstaged oneline no-verify
  set-upstream ff-only allow-unrelated-histories gitbash tortoisegit github-desktop gh-pages commit-msg post-merge
  post-checkout lefthook lint-staged merge-base mergetool difftool shortlog rev-parse ls-files assume-unchanged
  skip-worktree reset-mixed dar-push dei-push dar-pull dei-pull dar-merge na-main para-main da-main na-master
  para-master da-master na-develop da-develop svn mercurial
usual: >-
  merge push pull fetch clone revert diff repositorio main develop origin hook changelog versionamento semver
  code-review staging remote release crlf ci runner reviewer approve controle-de-versao revisao-de-codigo chave-ssh
  ci-cd versionar versionado fim-de-linha resolver-conflito env package-lock lockfile dotfiles readme prune deploy-key
  personal-access-token gist nao-rastreado arquivo-rastreado versiona versionei desversionar pushado mergeado lgtm
  tagear taguear release-notes alteracao-local arquivo-ignorado quebra-de-linha gpg sha ancestral-comum ramo-atual
ambiguous: >-
  clon* checkout reset master tag ramo revisor aprovador conflito version* head mesclagem mesclar remoto historico
  hash stage draft
shared: >-
  historico review action remoto hash patch log restore switch feature issue workflow pipeline ssh gpg aprovacao
  rastre* deploy alias subi subir sobe codigo alteracao mudanca-local desfaz* reverter sobrescrev* autor token
  status add versao arquivo local mescl* linear producao clean apagar apaguei desfazer desfiz renome* ignorar ignorado
  protegid* assinar assinado revisao revisar lint build binario pasta mensagem recuper* perdido reescrev* contribu*
  segredo credencial enviar puxar ticket prefixo
shapes:
  - '\b(?:feat|feature|fix|bugfix|chore|release|origin|refs)/[\w-]|\b(?:feat|fix|chore|refactor)(?:\(\w{1,30}\))?:'
  - '\bHEAD[~^@]|<{7}|\.git\b'
  - '\b(?:add|clean|reset|restore|switch|checkout|log|tag|status|show|config|remote) --?[a-zA-Z]'
