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
  release-please semantic-release stash* squash* branch* rebase* forkar head-destacado
usual: >-
  merge push pull fetch clone revert diff repositorio main develop origin hook changelog versionamento semver
  code-review staging remote release crlf ci runner reviewer approve controle-de-versao revisao-de-codigo
  chave-ssh ci-cd versionar versionado fim-de-linha resolver-conflito env
ambiguous: >-
  clon* checkout reset master tag ramo revisor aprovador conflito version* head
shared: >-
  historico review action remoto hash patch log restore switch feature issue workflow pipeline ssh gpg aprovacao
  rastre* deploy alias subi subir sobe codigo alteracao mudanca-local desfaz* reverter sobrescrev* autor token
  status add versao arquivo local mescl* linear producao
